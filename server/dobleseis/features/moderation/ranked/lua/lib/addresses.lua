-- The keys are listed in ranked/storage.py.
local function forget_use(hash, player)
  redis.call('ZREM', 'addresses:of:' .. player, hash)
  redis.call('ZREM', 'addresses:at:' .. hash, player)
  redis.call('ZREM', 'addresses:used', hash .. ' ' .. player)
end
