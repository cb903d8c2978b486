#!lua
-- ARGV: the most addresses a player and players an address, then pairs of a player and a hash.
-- Past either bound, the use that is oldest goes.
--#include infra/redis/lib/now
--#include moderation/ranked/lib/addresses
local most_addresses, most_players, now = tonumber(ARGV[1]), tonumber(ARGV[2]), now_ms()
for i = 3, #ARGV, 2 do
  local player, hash = ARGV[i], ARGV[i + 1]
  if redis.call('EXISTS', 'person:' .. player) == 1 then
    local own, there = 'addresses:of:' .. player, 'addresses:at:' .. hash
    forget_use(hash, player)
    for _, old in ipairs(redis.call('ZRANGE', own, 0, -most_addresses)) do forget_use(old, player) end
    for _, other in ipairs(redis.call('ZRANGE', there, 0, -most_players)) do forget_use(hash, other) end
    redis.call('ZADD', own, now, hash)
    redis.call('ZADD', there, now, player)
    redis.call('ZADD', 'addresses:used', now, hash .. ' ' .. player)
  end
end
return 1
