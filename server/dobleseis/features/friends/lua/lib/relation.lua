--#include friends/lib/contacts

-- A Relation of asking.py, as JSON. It clears lapsed requests and ids of nobody on the way.
local function relation(player, other, most_friends, most_requests)
  local sent, received = 'requests:sent:' .. player, 'requests:received:' .. other
  for _, key in ipairs({sent, received, 'requests:sent:' .. other}) do
    redis.call('ZREMRANGEBYSCORE', key, '-inf', whole(now_ms()))
  end
  local function has(key, member) return redis.call('ZSCORE', key, member) ~= false end
  return cjson.encode({
    exists(player) and visible_name(other) and true or false,
    has_blocked(player, other), has_blocked(other, player), are_friends(player, other),
    has('requests:sent:' .. other, player), has(sent, other), has(received, player),
    is_full('friends:' .. player, most_friends), is_full('friends:' .. other, most_friends),
    is_full(sent, most_requests),
    is_full(received, most_requests) and redis.call('ZRANGE', received, 0, 0)[1] or '',
  })
end
