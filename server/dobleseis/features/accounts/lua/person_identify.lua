#!lua flags=allow-oom
-- Only moves an expiry, so people can still come back to their tables while Redis is full.
-- Returns nothing, or the device, the name, and whether the player is an account, a program's,
-- banned, and a guest named like an account.
--#include accounts/lib/people
local player, digest, ttl = unpack(ARGV)

local device = redis.call('HGET', 'devices:' .. player, digest)
local name, skeleton, password, program, banned = unpack(
  redis.call('HMGET', 'person:' .. player, 'name', 'skeleton', 'password', 'program', 'banned'))
if not device or not name then return false end
if not password and not banned then renew_guest(player, ttl) end
local namesake = password and 0 or redis.call('EXISTS', 'username:' .. skeleton)
return {device, name, password and 1 or 0, program and 1 or 0, banned and 1 or 0, namesake}
