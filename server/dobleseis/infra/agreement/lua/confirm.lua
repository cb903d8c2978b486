#!lua flags=allow-oom
-- Notes that the database ARGV[1] has committed the tick ARGV[2].
local agreed = redis.call('HMGET', 'agreement', 'database', 'confirmed')
if agreed[1] == ARGV[1] and tonumber(agreed[2] or 0) < tonumber(ARGV[2]) then
  redis.call('HSET', 'agreement', 'confirmed', ARGV[2])
end
