--#include accounts/lib/mirror
--#include infra/lib/events
--#include presence/lib/location

local function after_rename(player)
  mirror(player)
  emit('Renamed', player)
  announce_to_party(player)
end
