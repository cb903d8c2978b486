#!lua flags=allow-oom
-- Removes every line of a deleted player.
local player, index = ARGV[1], 'chat:of:' .. ARGV[1]

for _, place in ipairs(redis.call('ZRANGE', index, 0, -1)) do
  local key = 'chat:' .. string.match(place, '^%S+')
  for _, line in ipairs(redis.call('LRANGE', key, 0, -1)) do
    if cjson.decode(line).player == player then redis.call('LREM', key, 0, line) end
  end
end
redis.call('DEL', index)
