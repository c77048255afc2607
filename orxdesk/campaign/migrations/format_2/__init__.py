"""What revision 2 does to the rows and the history of format 1, a module for each change."""
