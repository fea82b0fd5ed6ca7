"""What a fresh shell needs in order to run something as this process would."""

import os
import re
import shlex

# The environment variables that can change a verdict. Others may be secret, and reports are shared.
_SETTINGS = re.compile(
    r"FERRY_(CC|CONTRACT_PATIENCE|CPU_ARCHITECTURE|MUTANT|PROGRAMS|THREADS)"
    r"|FERRY_STANDIN_(?!CACHE|COMMAND|COUNTS|REPORT)\w+"
    r"|(CUDA|HIP|ROCR)_VISIBLE_DEVICES|OCL_ICD_\w+|RUSTICL_\w+|LD_PRELOAD"
)


def settings() -> dict[str, str]:
    return {name: value for name, value in sorted(os.environ.items()) if _SETTINGS.fullmatch(name)}


def launcher() -> list[str]:
    """The command that put a stand-in in a driver's place, if any."""
    return shlex.split(os.environ.get("FERRY_STANDIN_COMMAND", ""))
