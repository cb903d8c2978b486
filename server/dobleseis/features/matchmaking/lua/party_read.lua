#!lua flags=no-writes
--#include presence/lib/location
local members = redis.call('GET', 'party:' .. ARGV[1])
return members and party_json(ARGV[1], cjson.decode(members))
