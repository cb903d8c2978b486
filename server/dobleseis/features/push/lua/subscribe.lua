#!lua
-- An endpoint is one browser, so it is taken from whoever used that browser before.
--#include push/lib/subscriptions
local player, device, subscription, daily_at = unpack(ARGV)
local digest = endpoint_digest(subscription)

local owner = redis.call('HGET', 'push:owners', digest)
if owner then unsubscribe(string.match(owner, '(%S+) (%S+)')) end
unsubscribe(player, device)
redis.call('HSET', 'push:devices:' .. player, device, subscription)
redis.call('HSET', 'push:owners', digest, player .. ' ' .. device)
if wants(subscription, 'daily') then redis.call('ZADD', 'push:daily', daily_at, player) end
-- The device may have been signed out since its token was checked.
subscriptions_of(player)
