#!lua flags=allow-oom
--#include play/lib/orphans
local id, player = unpack(ARGV)
if redis.call('EXISTS', 'table:' .. id) == 0 then free_from(id, player) end
