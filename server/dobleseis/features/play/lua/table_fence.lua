#!lua flags=allow-oom
-- Ends each log in ARGV with an entry that changes nothing, and that earlier formats cannot read.
-- So a node of such a release which was only frozen can commit nothing more at these tables.
local ID = 'upgraded00000003'
for _, key in ipairs(ARGV) do
  local last = redis.pcall('LINDEX', key, -1)
  local start = type(last) == 'string' and string.match(last, '^.-({.-"facts":)')
  if start and string.sub(last, 1, #ID) ~= ID then
    redis.call('RPUSH', key, ID .. start .. '[{"fact":"upgraded_to_3"}]}')
  end
end
