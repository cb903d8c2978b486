#!lua flags=no-writes
-- Returns each hash of a player's, with the accounts at that address and when each last used it.
local found = {}
for _, hash in ipairs(redis.call('ZRANGE', 'addresses:of:' .. ARGV[1], 0, -1)) do
  table.insert(found, {hash, redis.call('ZRANGE', 'addresses:at:' .. hash, 0, -1, 'WITHSCORES')})
end
return found
