-- A player's table, ticket and party, and telling their nodes when one changes.

-- The id of the player's 'table' or 'ticket', if that is what holds them.
local function held_by(player, kind)
  local place = redis.call('GET', 'standing:' .. player)
  return place and string.match(place, '^' .. kind .. ':(.+)')
end

local function pool_of(ticket)
  return ticket.queue .. ':' .. ticket.mode
end

local function party_of(player)
  local code = redis.call('GET', 'party:of:' .. player)
  local members = code and redis.call('GET', 'party:' .. code)
  if members then return code, cjson.decode(members) end
end

local function standing_json(player)
  local fields = {'"kind":"standing"', '"version":' .. (redis.call('GET', 'standing:version') or 0)}
  local table_id, ticket_id = held_by(player, 'table'), held_by(player, 'ticket')
  if table_id then table.insert(fields, '"table":"' .. table_id .. '"') end
  if ticket_id then
    local ticket = redis.call('GET', 'ticket:' .. ticket_id)
    local waiting = redis.call('HGET', 'queue:sizes', pool_of(cjson.decode(ticket)))
    table.insert(fields, '"ticket":' .. ticket .. ',"waiting":' .. waiting)
  end
  local code, members = party_of(player)
  if code then table.insert(fields, '"party":' .. cjson.encode({code = code, members = members})) end
  return '{' .. table.concat(fields, ',') .. '}'
end

local function announce(player)
  redis.call('INCR', 'standing:version')
  redis.call('PUBLISH', 'player:' .. player, standing_json(player))
end

-- Frees the ticket's people without telling them, and returns the ticket.
local function take_ticket(id)
  local ticket = cjson.decode(redis.call('GETDEL', 'ticket:' .. id))
  local pool = pool_of(ticket)
  redis.call('ZREM', 'queue:' .. pool, id)
  redis.call('ZREM', 'queue:absent', id)
  if redis.call('HINCRBY', 'queue:sizes', pool, -#ticket.people) <= 0 then
    redis.call('HDEL', 'queue:sizes', pool)
  end
  for _, person in ipairs(ticket.people) do redis.call('DEL', 'standing:' .. person.player) end
  return ticket
end

local function cancel_ticket(id)
  for _, person in ipairs(take_ticket(id).people) do announce(person.player) end
end

-- Whether the ticket can be seated. One with a player offline is cancelled.
local function check_ticket(id)
  local ticket = redis.call('GET', 'ticket:' .. id)
  if not ticket then return false end
  for _, person in ipairs(cjson.decode(ticket).people) do
    if redis.call('EXISTS', 'online:' .. person.player) == 0 then
      cancel_ticket(id)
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
