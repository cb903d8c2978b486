#!lua flags=allow-oom
-- Deletes a guest whose time has come. One who is still connected is on a visit.
--#include accounts/lib/delete
local player, entry, deleted_field, ttl = unpack(ARGV)

local expires_at = redis.call('ZSCORE', 'guests', player)
if not expires_at or tonumber(expires_at) > now_ms() then return end
if redis.call('HEXISTS', 'person:' .. player, 'password') == 1 then
  redis.call('ZREM', 'guests', player)
elseif redis.call('EXISTS', 'online:' .. player) == 1 then
  renew_guest(player, ttl)
else
  -- Only with a short guest_ttl_ms can a table that names them still be open.
  if redis.call('EXISTS', 'recent:' .. player, 'seat:' .. player) > 0 then
    withhold(deleted_field, time_text())
  end
  delete_person(player, entry)
end
