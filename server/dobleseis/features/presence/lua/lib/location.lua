-- A player's table, ticket and party, and telling their nodes when one changes.
--#include infra/redis/lib/now
--#include accounts/lib/withhold

-- The id of the player's 'table' or 'ticket', if that is what holds them.
local function held_by(player, kind)
  local place = redis.call('GET', 'standing:' .. player)
  return place and string.match(place, '^' .. kind .. ':(.+)')
end

-- See Ticket.pool.
local function pool_of(ticket)
  local apart = ticket.queue == 'clasificatoria' and ticket.people[1].program
  return (apart and 'programs' or ticket.queue) .. ':' .. ticket.mode
end

local function party_of(player)
  local code = redis.call('GET', 'party:of:' .. player)
  local members = code and redis.call('GET', 'party:' .. code)
  if members then return code, cjson.decode(members) end
end

local function name_of(player)
  return redis.call('HGET', 'person:' .. player, 'name')
end

-- Who ended a search, a proposal or a party, and how: see Cause in protocol/frames.py.
local function cause(reason, player)
  if reason == 'seated' and appears_offline(player) then reason = 'offline' end
  return {reason = reason, player = player, name = name_of(player) or ''}
end

-- A script's refusal, naming whoever is in the way.
local function refusal(reason, player)
  if string.find(reason, '^partner_') and appears_offline(player) then reason = 'partner_offline' end
  return {reason, player, player and (name_of(player) or '')}
end

local function party_json(code, members)
  for _, member in ipairs(members) do member.name = name_of(member.player) or member.name end
  local proposal = redis.call('GET', 'party:proposal:' .. code) or 'null'
  return '{"code":"' .. code .. '","members":' .. cjson.encode(members)
    .. ',"proposal":' .. proposal .. '}'
end

local function offer_json(id, player)
  local awaited = 'offer:awaited:' .. id
  return string.format('{"id":"%s","until":%s,"awaited":%d,"answered":%s,"unrated":%s}',
    id, redis.call('HGET', 'offer:' .. id, 'until'), redis.call('SCARD', awaited),
    tostring(redis.call('SISMEMBER', awaited, player) == 0),
    tostring(redis.call('HGET', 'offer:' .. id, 'unrated') == '1'))
end

local function location_json(player, why)
  local fields = {'"kind":"standing"', '"version":' .. (redis.call('GET', 'standing:version') or 0)}
  local table_id, ticket_id = held_by(player, 'table'), held_by(player, 'ticket')
  if table_id then table.insert(fields, '"table":"' .. table_id .. '"') end
  local seat = not table_id and redis.call('HGET', 'seat:' .. player, 'table')
  if seat then table.insert(fields, '"finished_table":"' .. seat .. '"') end
  local line = redis.call('GET', 'waitlisted:' .. player)
  if line then table.insert(fields, '"waiting_at":"' .. line .. '"') end
  local name, password, program =
    unpack(redis.call('HMGET', 'person:' .. player, 'name', 'password', 'program'))
  if name then
    local person = {player = player, name = name, account = password ~= false, program = program ~= false}
    table.insert(fields, '"person":' .. cjson.encode(person))
  end
  if redis.call('EXISTS', 'online:' .. player) == 1 then table.insert(fields, '"online":true') end
  if appears_offline(player) then table.insert(fields, '"appears_offline":true') end
  if why then table.insert(fields, '"cause":' .. cjson.encode(why)) end
  if ticket_id then
    local ticket = redis.call('GET', 'ticket:' .. ticket_id)
    local waiting = redis.call('HGET', 'queue:sizes', pool_of(cjson.decode(ticket)))
    table.insert(fields, '"ticket":' .. ticket .. ',"waiting":' .. waiting)
    local offer, practice =
      unpack(redis.call('HMGET', 'search:' .. ticket_id, 'offer', 'practice:' .. player))
    if offer then table.insert(fields, '"offer":' .. offer_json(offer, player)) end
    if practice then table.insert(fields, '"practice":"' .. practice .. '"') end
  end
  local code, members = party_of(player)
  if code then table.insert(fields, '"party":' .. party_json(code, members)) end
  return '{' .. table.concat(fields, ',') .. '}'
end

local function announce(player, why)
  redis.call('INCR', 'standing:version')
  redis.call('PUBLISH', 'player:' .. player, location_json(player, why))
end

-- For a change that the player's partner sees too.
local function announce_to_party(player, why)
  local _, members = party_of(player)
  for _, member in ipairs(members or {{player = player}}) do announce(member.player, why) end
end

local function drop_proposal(player, reason)
  local code = party_of(player)
  local dropped = code and redis.call('DEL', 'party:proposal:' .. code) == 1
  if dropped then announce_to_party(player, cause(reason, player)) end
  return dropped
end

-- Gives the player a new place. A finished table where they sat is looked at now, to free the seat.
local function move_to(player, place)
  drop_proposal(player, 'seated')
  local seat = redis.call('HGET', 'seat:' .. player, 'table')
  if seat and place ~= 'table:' .. seat then
    redis.call('ZADD', 'deadlines', 'XX', now_ms() - 1000, seat)
  end
  redis.call('SET', 'standing:' .. player, place)
end

local function sit(player, id)
  move_to(player, 'table:' .. id)
  redis.call('HSET', 'seat:' .. player, 'table', id)
  if redis.call('EXISTS', 'online:' .. player) == 0 then
    redis.call('HSETNX', 'seat:' .. player, 'offline_since', now_ms())
  end
end

-- Frees the ticket's people without telling them, and returns the ticket.
local function take_ticket(id)
  local ticket = cjson.decode(redis.call('GETDEL', 'ticket:' .. id))
  local pool = pool_of(ticket)
  redis.call('ZREM', 'queue:' .. pool, id)
  redis.call('ZREM', 'queue:absent', id)
  local offer = redis.call('HGET', 'search:' .. id, 'offer')
  -- An offer cannot outlast one of its tickets, so it is looked at now.
  if offer then redis.call('ZADD', 'offers', 0, offer) end
  redis.call('DEL', 'search:' .. id)
  if redis.call('HINCRBY', 'queue:sizes', pool, -#ticket.people) <= 0 then
    redis.call('HDEL', 'queue:sizes', pool)
  end
  for _, person in ipairs(ticket.people) do redis.call('DEL', 'standing:' .. person.player) end
  return ticket
end

local function cancel_ticket(id, why)
  for _, person in ipairs(take_ticket(id).people) do announce(person.player, why) end
end

-- Whether the ticket can be seated. One with a player offline is cancelled.
local function check_ticket(id)
  local ticket = redis.call('GET', 'ticket:' .. id)
  if not ticket then return false end
  for _, person in ipairs(cjson.decode(ticket).people) do
    if redis.call('EXISTS', 'online:' .. person.player) == 0 then
      cancel_ticket(id, cause('offline', person.player))
      return false
    end
  end
  return true
end

local function save_party(code, members, ttl)
  redis.call('SET', 'party:' .. code, cjson.encode(members), 'PX', ttl)
  for _, member in ipairs(members) do
    redis.call('SET', 'party:of:' .. member.player, code, 'PX', ttl)
  end
end
