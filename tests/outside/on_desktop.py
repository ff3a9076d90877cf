"""Run a command on a private desktop: on_desktop.py COMMAND [ARGUMENT...]"""

import subprocess
import sys

from desktop import Desktop

with Desktop():
    status = subprocess.run(sys.argv[1:]).returncode
sys.exit(1 if status else 0)
