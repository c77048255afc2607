from orxdesk_ui.entry import main

raise SystemExit(main())
