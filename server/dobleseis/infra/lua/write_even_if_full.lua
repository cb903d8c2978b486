#!lua flags=allow-oom
--#include infra/lib/write
return write(1)
