"""The games, the campaign file and the actions between them. Nothing here imports Qt."""

import os

# Our matrices are small. NumPy's threads would take longer to start and to wait for than they save.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
