#!lua
-- Appends entries to tables' logs. ARGV[1] is 1 if the calling node is subscribed to its tables.
-- Each commit is: table, the id that the log must end in ('' for a new table), entry, due,
-- effects; unless effects is '', a match's result and its record follow.
-- Each reply is 1, or a reason and a detail; a commit that is refused writes nothing to its table.
--#include now
--#include standing
--#include results

local own_subscriptions = tonumber(ARGV[1])

local function obstacle(effects)
  local seatable = {}
  for _, ticket in ipairs(effects.tickets) do
    if not check_ticket(ticket) then return {'ticket_gone', ''} end
    seatable['ticket:' .. ticket] = true
  end
  for _, player in ipairs(effects.hold) do
    local place = redis.call('GET', 'standing:' .. player)
    if place and not seatable[place] then return {'busy', player} end
  end
  if effects.new_invite and redis.call('EXISTS', 'invite:' .. effects.new_invite) == 1 then
    return {'invite_taken', ''}
  end
end

local function take_effect(id, effects, job, blob)
  for _, ticket in ipairs(effects.tickets) do take_ticket(ticket) end
  for _, player in ipairs(effects.hold) do
    redis.call('SET', 'standing:' .. player, 'table:' .. id)
    announce(player)
  end
  for _, player in ipairs(effects.release) do
    redis.call('DEL', 'standing:' .. player)
    announce(player)
  end
  for _, player in ipairs(effects.turned_down) do
    redis.call('PUBLISH', 'player:' .. player, cjson.encode({kind = 'turned_down', table = id}))
  end
  if effects.old_invite then redis.call('DEL', 'invite:' .. effects.old_invite) end
  if effects.new_invite then redis.call('SET', 'invite:' .. effects.new_invite, id) end
  if effects.listing then
    redis.call('ZADD', 'live', 'NX', now_ms(), id)
    redis.call('HSET', 'live:listings', id, effects.listing)
  elseif redis.call('ZREM', 'live', id) == 1 then
    redis.call('HDEL', 'live:listings', id)
  end
  if effects.close then
    redis.call('DEL', 'table:' .. id)
    redis.call('ZREM', 'deadlines', id)
  end
  for _, player in ipairs(effects.cooldowns) do start_cooldown(player, now_ms()) end
  if job ~= '' then record_result(job, blob) end
end

local function commit(id, previous, entry, due, effects_json, job, blob)
  local key = 'table:' .. id
  local head = string.sub(redis.call('LINDEX', key, -1) or '', 1, 16)
  if head ~= previous then return {'behind', ''} end

  local effects = effects_json ~= '' and cjson.decode(effects_json)
  if effects then
    local refusal = obstacle(effects)
    if refusal then return refusal end
    if effects.restart_log then redis.call('DEL', key) end
  end
  redis.call('RPUSH', key, entry)
  redis.call('ZADD', 'deadlines', due, id)
  if previous ~= '' and redis.call('PUBSUB', 'NUMSUB', key)[2] > own_subscriptions then
    redis.call('PUBLISH', key, 'e' .. previous .. entry)
  end
  if effects then take_effect(id, effects, job, blob) end
  return 1
end

local replies, first = {}, 2
while first <= #ARGV do
  local last = first + (ARGV[first + 4] == '' and 4 or 6)
  -- A fault at one table must not fail the others in the batch.
  local ran, reply = pcall(commit, unpack(ARGV, first, last))
  if not ran then reply = {'error', type(reply) == 'table' and reply.err or tostring(reply)} end
  table.insert(replies, reply)
  first = last + 1
end
return replies
