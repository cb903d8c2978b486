-- The keys are listed in push/storage.py.
--#include accounts/lib/people

local function wants(subscription, kind)
  for _, wanted in ipairs(cjson.decode(subscription).kinds) do
    if wanted == kind then return true end
  end
  return false
end

local function endpoint_digest(subscription)
  return redis.sha1hex(cjson.decode(subscription).endpoint)
end

local function unsubscribe(player, device)
  local subscription = redis.call('HGET', 'push:devices:' .. player, device)
  if not subscription then return end
  redis.call('HDEL', 'push:owners', endpoint_digest(subscription))
  redis.call('HDEL', 'push:devices:' .. player, device)
  for _, other in ipairs(redis.call('HVALS', 'push:devices:' .. player)) do
    if wants(other, 'daily') then return end
  end
  redis.call('ZREM', 'push:daily', player)
end

-- By device. A subscription ends with its device's token, and every reader comes through here.
local function subscriptions_of(player)
  local stored, signed_in, found = redis.call('HGETALL', 'push:devices:' .. player), {}, {}
  if #stored == 0 then return found end
  for _, device in ipairs(devices_of(player)) do signed_in[device.id] = true end
  for i = 1, #stored, 2 do
    if signed_in[stored[i]] then found[stored[i]] = stored[i + 1] else unsubscribe(player, stored[i]) end
  end
  return found
end

local function receipt_of(player, notice) return 'push:receipt:' .. player .. ':' .. notice.key end

local function remove_letter(letter)
  local player, _, notice = unpack(cjson.decode(letter))
  redis.call('ZREM', 'push:outbox', letter)
  return redis.call('SREM', receipt_of(player, notice), letter) == 1
end
