#!lua
-- Returns the site's salt. ARGV[1] becomes it if there is none.
redis.call('SET', 'addresses:salt', ARGV[1], 'NX')
return redis.call('GET', 'addresses:salt')
