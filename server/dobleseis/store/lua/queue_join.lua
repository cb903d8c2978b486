#!lua
-- The ticket's first person is the one who asks; the others are their party.
--#include standing
local ticket, ttl = cjson.decode(ARGV[1]), ARGV[2]
local asker, partner = ticket.people[1].player, ticket.people[2] and ticket.people[2].player

if redis.call('EXISTS', 'standing:' .. asker) == 1 then return 'busy' end
local code, members = party_of(asker)
if partner ~= (code and members[2] and members[2].player) then return 'party_changed' end
if partner then
  if redis.call('EXISTS', 'standing:' .. partner) == 1 then return 'partner_busy' end
  if redis.call('EXISTS', 'online:' .. partner) == 0 then return 'partner_offline' end
end

if code then save_party(code, members, ttl) end
redis.call('SET', 'ticket:' .. ticket.id, ARGV[1])
redis.call('ZADD', 'queue:' .. pool_of(ticket), ticket.since, ticket.id)
redis.call('HINCRBY', 'queue:sizes', pool_of(ticket), #ticket.people)
for _, person in ipairs(ticket.people) do
  redis.call('SET', 'standing:' .. person.player, 'ticket:' .. ticket.id)
  announce(person.player)
end
return standing_json(asker)
