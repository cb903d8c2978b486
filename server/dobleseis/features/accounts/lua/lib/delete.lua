--#include accounts/lib/people
--#include accounts/lib/withhold
--#include infra/journal/lib/append
--#include infra/lib/events

-- Other features erase what they hold about the player when they get the event.
local function delete_person(player, entry)
  local skeleton, password, former =
    unpack(redis.call('HMGET', 'person:' .. player, 'skeleton', 'password', 'former_skeletons'))
  if password then redis.call('DEL', 'username:' .. skeleton) end
  for kept in string.gmatch(former or '', '[^ ]+') do redis.call('DEL', 'username:' .. kept) end
  redis.call('UNLINK', 'person:' .. player, 'devices:' .. player, 'cooldown:' .. player)
  redis.call('ZREM', 'guests', player)
  withhold(player, '')
  withhold('offline:' .. player, '')
  for _, kind in ipairs({'Renamed', 'Sanctioned', 'Banned'}) do withdraw(kind, player) end
  emit('Deleted', player)
  journal_append(cjson.decode(entry))
  revoke(player, 'deleted')
end
