#!lua
-- Lists a table that is about to open. Returns 0 if the club has no room for it.
local club, id, now, most = unpack(ARGV)
local key = 'club:' .. club .. ':tables'
if redis.call('ZCARD', key) >= tonumber(most) then return 0 end
if redis.call('EXISTS', 'club:' .. club) == 1 then redis.call('ZADD', key, now, id) end
return 1
