#!lua
if redis.call('HSETNX', 'push:keys', 'private', ARGV[1]) == 1 then
  redis.call('HSET', 'push:keys', 'public', ARGV[2])
end
return redis.call('HMGET', 'push:keys', 'private', 'public')
