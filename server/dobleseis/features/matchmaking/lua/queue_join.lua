#!lua
-- ARGV: the player who asks, the ticket, the places given up for it, the party's time to live, and
-- the proposal that is being accepted, if any.
--#include play/lib/commit
local asker, ticket, places = ARGV[1], cjson.decode(ARGV[2]), cjson.decode(ARGV[3])
local ttl, accepted = ARGV[4], ARGV[5]
local freed = freed_by(places)
if not freed then return refusal('old_table_changed') end

local code, members = party_of(asker)
if #ticket.people == 2 then
  for place, person in ipairs(ticket.people) do
    local member = members and members[place]
    if not member or member.player ~= person.player then return refusal('party_changed') end
  end
  if accepted ~= '' and redis.call('GET', 'party:proposal:' .. code) ~= accepted then
    return refusal('no_proposal')
  end
  -- Giving up the party's own ticket frees both members.
  local own = freed[asker] and held_by(asker, 'ticket')
  for _, member in ipairs(members) do
    if own and own == held_by(member.player, 'ticket') then freed[member.player] = true end
  end
end
for _, person in ipairs(ticket.people) do
  local player = person.player
  local whose = player == asker and '' or 'partner_'
  if not freed[player] and held_by(player, 'table') then return refusal(whose .. 'seated', player) end
  if not freed[player] and held_by(player, 'ticket') then return refusal(whose .. 'queued', player) end
  if player ~= asker and redis.call('EXISTS', 'online:' .. player) == 0 then
    return refusal('partner_offline', player)
  end
  -- A bar that came after the node's own check found no ticket to cancel. 0 means no end.
  local barred = ticket.queue == 'clasificatoria'
    and tonumber(redis.call('HGET', 'person:' .. player, 'barred'))
  if barred and (barred == 0 or barred > ticket.since) then return refusal('barred', player) end
end

give_up(places)
if #ticket.people == 2 then
  redis.call('DEL', 'party:proposal:' .. code)
  save_party(code, members, ttl)
end
redis.call('SET', 'ticket:' .. ticket.id, ARGV[2])
redis.call('ZADD', 'queue:' .. pool_of(ticket), ticket.since, ticket.id)
redis.call('HINCRBY', 'queue:sizes', pool_of(ticket), #ticket.people)
for _, person in ipairs(ticket.people) do
  move_to(person.player, 'ticket:' .. ticket.id)
  announce(person.player)
end
return location_json(asker)
