#!lua flags=allow-oom
-- ARGV: a site, a database and its tick. Makes them agree with this Redis, whatever it knew before.
redis.call('MSET', 'site', ARGV[1], 'journal:database', ARGV[2], 'reconciled', 1)
redis.call('HSET', 'agreement', 'database', ARGV[2], 'offered', ARGV[3], 'confirmed', ARGV[3])
