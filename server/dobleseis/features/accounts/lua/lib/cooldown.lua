--#include accounts/lib/people

-- Each desertion is held against a player for three days, counted one after another. The wait is
-- five minutes for the first of those held, and three times as long for each further one.
local function start_cooldown(player, now)
  if redis.call('EXISTS', 'person:' .. player) == 0 then return end
  local day, most_held = 86400000, 7
  local key, held_for = 'cooldown:' .. player, 3 * day
  now = tonumber(now)
  local stored = redis.call('HMGET', key, 'forgiven_at', 'until')
  local left_to_hold = math.max((tonumber(stored[1]) or 0) - now, 0)
  left_to_hold = math.min(left_to_hold + held_for, most_held * held_for)
  local wait = math.min(300000 * 3 ^ (math.ceil(left_to_hold / held_for) - 1), day)
  redis.call('HSET', key, 'forgiven_at', whole(now + left_to_hold),
    'until', whole(math.max(now + wait, tonumber(stored[2]) or 0)))
  redis.call('PEXPIRE', key, whole(left_to_hold))
end
