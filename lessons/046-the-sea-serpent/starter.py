# For each column: ask for a depth, swim there, and paint.
