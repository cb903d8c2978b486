#!lua
-- Asks, or accepts if the other has asked. A request to someone who has blocked the asker is
-- kept on the asker's side only, so it looks like one that has not been answered.
--#include friends/lib/contacts
local player, other, lapses_at, most_friends, most_requests = unpack(ARGV)
local sent, received = 'requests:sent:' .. player, 'requests:received:' .. other

if not exists(player) or not visible_name(other) then return 'no_such_player' end
if has_blocked(player, other) then return 'blocked' end
if are_friends(player, other) then return 'friends' end
if is_full('friends:' .. player, most_friends) then return {'too_many_friends', tonumber(most_friends)} end

local unwanted = has_blocked(other, player)
local theirs = redis.call('ZSCORE', 'requests:sent:' .. other, player)
if theirs and tonumber(theirs) >= now_ms() and not unwanted then
  if is_full('friends:' .. other, most_friends) then return {'their_list_is_full', tonumber(most_friends)} end
  for one, another in pairs({[player] = other, [other] = player}) do
    redis.call('ZREM', 'requests:sent:' .. one, another)
    redis.call('ZREM', 'requests:received:' .. one, another)
    redis.call('ZADD', 'friends:' .. one, whole(now_ms()), another)
  end
  tell(player)
  tell(other, 'accepted', player)
  return 'friends'
end

for _, key in ipairs({sent, received}) do redis.call('ZREMRANGEBYSCORE', key, '-inf', whole(now_ms())) end
local again = redis.call('ZSCORE', sent, other)
if again and (unwanted or redis.call('ZSCORE', received, player)) then return 'asked' end
if not again and is_full(sent, most_requests) then return {'too_many_requests', tonumber(most_requests)} end
redis.call('ZADD', sent, lapses_at, other)
tell(player)
if not unwanted then
  -- The oldest makes room, so that a flood of requests cannot shut a real one out.
  if is_full(received, most_requests) then
    local oldest = redis.call('ZPOPMIN', received)[1]
    redis.call('ZREM', 'requests:sent:' .. oldest, other)
    tell(oldest)
  end
  redis.call('ZADD', received, lapses_at, player)
  tell(other, 'asked', player)
end
return 'asked'
