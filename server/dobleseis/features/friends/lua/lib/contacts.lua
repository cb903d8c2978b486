-- The keys are listed in friends/storage.py.
--#include infra/redis/lib/now
--#include accounts/lib/people
--#include accounts/lib/withhold

local function exists(player) return redis.call('EXISTS', 'person:' .. player) == 1 end

-- Nothing for a player who is deleted, expired or banned.
local function visible_name(player)
  local name, banned = unpack(redis.call('HMGET', 'person:' .. player, 'name', 'banned'))
  return not banned and name
end

local function are_friends(one, other)
  return redis.call('ZSCORE', 'friends:' .. one, other) ~= false
end

local function has_blocked(one, other)
  return redis.call('SISMEMBER', 'blocks:' .. one, other) == 1
end

-- The members of a sorted set that have not lapsed. A score is the time when its member lapses.
local function standing(key)
  return redis.call('ZRANGEBYSCORE', key, whole(now_ms()), '+inf')
end

-- Whether a sorted set has `most` members, once those who no longer exist are removed.
local function is_full(key, most)
  if redis.call('ZCARD', key) < tonumber(most) then return false end
  for _, member in ipairs(redis.call('ZRANGE', key, 0, -1)) do
    if not exists(member) then redis.call('ZREM', key, member) end
  end
  return redis.call('ZCARD', key) >= tonumber(most)
end

-- Whether its sender is still where it leads, with room for a partner if it is a party.
local function stands(invitation)
  local sender, code = invitation.player, invitation.code
  if invitation['until'] <= now_ms() or not visible_name(sender) then return false end
  if invitation.to == 'party' then
    local members = cjson.decode(redis.call('GET', 'party:' .. code) or '[]')
    return #members == 1 and members[1].player == sender
  end
  local table_id = redis.call('GET', 'invite:' .. code)
  return table_id and redis.call('HGET', 'seat:' .. sender, 'table') == table_id
end

local function invitations_json(player)
  local open = {}
  for _, json in ipairs(redis.call('HVALS', 'invitations:' .. player)) do
    if stands(cjson.decode(json)) then table.insert(open, json) end
  end
  return '[' .. table.concat(open, ',') .. ']'
end

-- See FriendNews in friends/bodies.py.
local function news_json(player, reason, other)
  local requests = 0
  for _, asker in ipairs(standing('requests:received:' .. player)) do
    if visible_name(asker) then requests = requests + 1 end
  end
  local cause = reason and {reason = reason, player = other, name = visible_name(other) or ''}
  return '{"type":"friends","has_friends":' .. tostring(redis.call('EXISTS', 'friends:' .. player) == 1)
    .. ',"requests":' .. requests .. ',"invitations":' .. invitations_json(player)
    .. ',"cause":' .. cjson.encode(cause or cjson.null) .. '}'
end

local function tell(player, reason, other)
  if redis.call('EXISTS', 'online:' .. player) == 0 then return end
  local notice = {kind = 'frame', frame = news_json(player, reason, other)}
  redis.call('PUBLISH', 'player:' .. player, cjson.encode(notice))
end

-- Takes `other` out of the player's friends, received requests and invitations. True if they were in any.
local function drop(player, other)
  return redis.call('ZREM', 'friends:' .. player, other)
    + redis.call('ZREM', 'requests:received:' .. player, other)
    + redis.call('HDEL', 'invitations:' .. player, other) > 0
end
