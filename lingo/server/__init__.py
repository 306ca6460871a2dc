"""The HTTP service.

One process speaks HTTP (`server`, `app`, `guard`) and never reads a body: it hands the bytes to an
idle worker process (`pool`, `worker`). So the health check always answers, connections are not
tied to workers, and a job can be stopped. The jobs are in `api`, `carrot2` and `workbench`.
"""
