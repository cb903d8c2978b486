--#include accounts/lib/mirror
--#include infra/lib/events
--#include presence/lib/location

local function after_rename(player)
  redis.call('SET', 'renamed:stamp', redis.sha1hex(player .. table.concat(redis.call('TIME'))))
  mirror(player)
  emit('Renamed', player)
  announce_to_party(player)
end
