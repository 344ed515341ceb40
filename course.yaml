format: 1
id: built-in
title: Help Dory find Nemo
