#!lua flags=allow-oom
-- The Write of a player's sanctions, and what must follow from it in the same instant.
-- A banned player keeps their tokens: they are told why those fail, and can use them afterwards.
--#include accounts/lib/people
--#include accounts/lib/rename
--#include accounts/lib/withhold
--#include infra/lib/write
local player, withheld, ranked = ARGV[1], ARGV[2], ARGV[3]
local function state() return unpack(redis.call('HMGET', 'person:' .. player, 'name', 'banned', 'barred')) end

local old_name, was_banned = state()
if not write(4) then return false end
local name, banned, barred = state()
if name ~= old_name then after_rename(player) end
withhold(player, withheld)
local ticket = barred and held_by(player, 'ticket')
if ticket and cjson.decode(redis.call('GET', 'ticket:' .. ticket)).queue == ranked then
  cancel_ticket(ticket, cause('cancelled', player))
end
if banned and not was_banned then revoke(player, 'banned') end
return true
