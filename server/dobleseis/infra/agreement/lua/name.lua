#!lua flags=allow-oom
-- Returns this Redis's id. ARGV[1] becomes it if there is none.
redis.call('SET', 'site', ARGV[1], 'NX')
return redis.call('GET', 'site')
