"""The entry point of `python -m bench.gpu_kernels`."""

import sys

from bench.gpu_kernels.command import main

sys.exit(main())
