#!lua flags=no-writes
-- ARGV: a mode, and how many of its vacancies to return. Those with most people come first.
local tables = redis.call('ZRANGE', 'vacancies:' .. ARGV[1], 0, ARGV[2] - 1, 'REV')
return #tables > 0 and redis.call('HMGET', 'vacancies', unpack(tables)) or {}
