#!lua flags=allow-oom
-- Deletes a guest whose time has come. One who is still connected is on a visit.
--#include accounts/lib/delete
local player, entry, ttl = unpack(ARGV)

local expires_at = redis.call('ZSCORE', 'guests', player)
if not expires_at or tonumber(expires_at) > now_ms() then return end
if redis.call('HEXISTS', 'person:' .. player, 'password') == 1 then
  redis.call('ZREM', 'guests', player)
elseif redis.call('EXISTS', 'online:' .. player) == 1 then
  renew_guest(player, ttl)
else
  delete_person(player, entry)
end
