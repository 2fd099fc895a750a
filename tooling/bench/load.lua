-- For wrk: asks for the paths given after "--" in turn, and ends with a line of JSON.
local requests, turn = {}, 0

function init(paths)
  for _, path in ipairs(paths) do
    table.insert(requests, wrk.format(nil, path))
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function done(summary)
  local failed = 0
  for _, count in pairs(summary.errors) do
    failed = failed + count
  end
  print(string.format('{"answered":%d,"failed":%d}', summary.requests, failed))
end
