"""Each sheet, described once and without Qt. The editor and the print are both drawn from the description."""
