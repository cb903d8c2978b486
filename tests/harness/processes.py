"""Looking at other processes."""

import psutil


def redis_servers_in(data_dir):
    """The ids of those whose working directory is this data directory's."""
    return [
        process.pid
        for process in psutil.process_iter(["cwd"])
        if process.info["cwd"] == str((data_dir / "redis").resolve())
    ]
