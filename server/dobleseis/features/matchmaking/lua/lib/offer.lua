--#include presence/lib/location

-- The offer's tickets that still exist.
local function tickets_in(offer)
  local tickets = {}
  for id in string.gmatch(redis.call('HGET', 'offer:' .. offer, 'tickets') or '', '%S+') do
    local stored = redis.call('GET', 'ticket:' .. id)
    if stored then table.insert(tickets, cjson.decode(stored)) end
  end
  return tickets
end

local function announce_ticket(ticket)
  for _, person in ipairs(ticket.people) do announce(person.player) end
end

local function end_offer(offer)
  for _, ticket in ipairs(tickets_in(offer)) do
    redis.call('HDEL', 'search:' .. ticket.id, 'offer')
    redis.call('ZADD', 'queue:' .. pool_of(ticket), ticket.since, ticket.id)
    announce_ticket(ticket)
  end
  redis.call('DEL', 'offer:' .. offer, 'offer:awaited:' .. offer)
  redis.call('ZREM', 'offers', offer)
end
