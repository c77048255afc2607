"""The domain game, by Paolo Greco. Each rule takes the `Realm` and a `Referee`, and returns the next `Realm`."""
