#!lua
--#include infra/lib/write
return write(1)
