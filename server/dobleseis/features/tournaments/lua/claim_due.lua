#!lua flags=allow-oom
-- Returns up to ARGV[1] tournaments that are due, and puts each off by ARGV[2] milliseconds: one
-- node attends to it, and another does if that one dies.
--#include infra/redis/lib/now
local now = now_ms()
local due = redis.call('ZRANGEBYSCORE', 'tournaments:due', '-inf', now, 'LIMIT', 0, ARGV[1])
for _, id in ipairs(due) do redis.call('ZADD', 'tournaments:due', now + ARGV[2], id) end
return due
