-- Appending one entry to a table's log, with everything that must happen in the same instant.
--#include infra/redis/lib/now
--#include play/lib/directory
--#include play/lib/log
--#include presence/lib/location
--#include accounts/lib/cooldown
--#include infra/journal/lib/append
--#include infra/lib/events
local function head_of(id)
  return string.sub(redis.call('LINDEX', 'table:' .. id, -1) or '', 1, 16)
end

local function take_effect(id, effects, blob)
  for _, hand in ipairs(effects.archive) do redis.call('RPUSH', 'hands:' .. id, hand) end
  for _, ticket in ipairs(effects.tickets) do take_ticket(ticket) end
  for _, player in ipairs(effects.rose) do
    if redis.call('HGET', 'seat:' .. player, 'table') == id then
      redis.call('DEL', 'seat:' .. player)
    end
  end
  for _, player in ipairs(effects.left_line) do
    if redis.call('GET', 'waitlisted:' .. player) == id then
      redis.call('DEL', 'waitlisted:' .. player)
      announce(player)
    end
  end
  for _, player in ipairs(effects.lined_up) do
    redis.call('SET', 'waitlisted:' .. player, id)
    announce(player)
  end
  for _, player in ipairs(effects.hold) do
    sit(player, id)
    announce(player)
  end
  for _, player in ipairs(effects.release) do
    redis.call('DEL', 'standing:' .. player)
    announce(player)
  end
  for player, notice in pairs(effects.notices) do
    redis.call('PUBLISH', 'player:' .. player, notice)
  end
  if effects.old_invite then redis.call('DEL', 'invite:' .. effects.old_invite) end
  if effects.new_invite then redis.call('SET', 'invite:' .. effects.new_invite, id) end
  if effects.listing then
    redis.call('ZADD', 'live', 'NX', now_ms(), id)
    redis.call('HSET', 'live:listings', id, effects.listing)
  elseif redis.call('ZREM', 'live', id) == 1 then
    redis.call('HDEL', 'live:listings', id)
  end
  update_directory(id, effects.directory)
  if effects.close then
    redis.call('DEL', keys_of_table(id))
    redis.call('ZREM', 'deadlines', id)
  end
  for _, player in ipairs(effects.cooldowns) do start_cooldown(player, now_ms()) end
  for place, entry in ipairs(effects.journal) do
    journal_append(entry, place == #effects.journal and blob)
  end
  for _, event in ipairs(effects.events) do emit(unpack(event)) end
end

-- Publishes the entry if the table's channel has more listeners than `own_subscriptions`.
local function append(id, previous, entry, due, effects, blob, own_subscriptions)
  local key = 'table:' .. id
  if effects and effects.restart_log then redis.call('DEL', keys_of_table(id)) end
  redis.call('RPUSH', key, entry)
  redis.call('ZADD', 'deadlines', due, id)
  redis.call('ZADD', 'changed', now_ms(), id)
  if previous ~= '' and redis.call('PUBSUB', 'NUMSUB', key)[2] > own_subscriptions then
    redis.call('PUBLISH', key, 'e' .. previous .. entry)
  end
  if effects then take_effect(id, effects, blob) end
end

-- `places` is what some players give up for a new seat or ticket: see Places in play/storage.py.
-- Returns the set of players whom that would free, or nil if one of the tables has moved on.
local function freed_by(places)
  local freed = {}
  for _, leaving in ipairs(places.tables) do
    if head_of(leaving.table) ~= leaving.previous then return nil end
    for _, player in ipairs(leaving.effects.release) do freed[player] = true end
  end
  for _, player in ipairs(places.tickets_of) do
    if held_by(player, 'ticket') then freed[player] = true end
  end
  return freed
end

local function give_up(places)
  for _, at in ipairs(places.tables) do
    append(at.table, at.previous, at.entry, at.due, at.effects, '', 0)
  end
  for _, player in ipairs(places.tickets_of) do
    local ticket = held_by(player, 'ticket')
    if ticket then cancel_ticket(ticket, cause('cancelled', player)) end
  end
end
