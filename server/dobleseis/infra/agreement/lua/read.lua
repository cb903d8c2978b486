#!lua flags=no-writes
local ids = redis.call('MGET', 'site', 'journal:database', 'format')
local agreed = redis.call('HMGET', 'agreement', 'database', 'offered', 'confirmed')
return {ids[1], ids[2], agreed[1] or ids[2], ids[3], agreed[2], agreed[3]}
