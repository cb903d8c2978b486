#!lua flags=allow-oom
-- ARGV: the database, and the highest tick that the caller has seen offered. Returns a new tick, or
-- nothing if this is not the Redis that the caller knows.
--#include infra/redis/lib/now
local agreed = redis.call('HMGET', 'agreement', 'database', 'offered')
local offered = tonumber(agreed[2] or 0)
if agreed[1] ~= ARGV[1] or offered < tonumber(ARGV[2]) then return nil end
offered = math.max(offered + 1, now_ms())
redis.call('HSET', 'agreement', 'offered', offered)
return offered
