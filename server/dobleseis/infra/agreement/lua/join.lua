#!lua flags=allow-oom
-- Makes ARGV[1] this Redis's database, unless another one is in use. Returns whether it did.
--#include infra/redis/lib/now
local database, partner = ARGV[1], redis.call('HGET', 'agreement', 'database')
if partner == database then return 1 end
if (redis.call('GET', 'journal:database') or database) ~= database then return 0 end
if partner and redis.call('ZCOUNT', 'leases', now_ms(), '+inf') > 0 then return 0 end
redis.call('HSET', 'agreement', 'database', database)
return 1
