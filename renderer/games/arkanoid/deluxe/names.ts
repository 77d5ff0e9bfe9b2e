import { defineTexts } from '#renderer/i18n/texts.ts'
import { at } from '#shared/engine/basics.ts'
import { WORLDS } from '#shared/games/arkanoid/deluxe/field.ts'
import { LEVEL_NAMES } from '#shared/games/arkanoid/deluxe/levels/index.ts'

const t = defineTexts('arkanoid-deluxe-names', {
  en: {
    lagoon: 'Lagoon',
    forge: 'Forge',
    glacier: 'Glacier',
    city: 'Night City',
    cosmos: 'Cosmos',
    sunrise: 'Sunrise',
    waves: 'Waves',
    jellyfish: 'Jellyfish',
    turtle: 'Turtle',
    treasure: 'Treasure',
    crab: 'King Crab',
    fuse: 'Fuse',
    volcano: 'Volcano',
    anvil: 'Anvil',
    fireworks: 'Fireworks',
    kegs: 'Powder kegs',
    wyrm: 'Ember Dragon',
    icicles: 'Icicles',
    snowflake: 'Snowflake',
    igloo: 'Igloo',
    penguin: 'Penguin',
    fortress: 'Fortress',
    owl: 'Frost Owl',
    conveyor: 'Conveyor',
    traffic: 'Rush hour',
    robot: 'Robot',
    loom: 'Loom',
    skyline: 'Skyline',
    spider: 'Neon Spider',
    wormhole: 'Wormhole',
    planet: 'Planet',
    comet: 'Comet',
    saucer: 'Saucer',
    galaxy: 'Galaxy',
    eye: 'The Last Eye',
  },
  vi: {
    lagoon: 'Đầm san hô',
    forge: 'Lò rèn',
    glacier: 'Sông băng',
    city: 'Phố đêm',
    cosmos: 'Vũ trụ',
    sunrise: 'Bình minh',
    waves: 'Sóng biển',
    jellyfish: 'Con sứa',
    turtle: 'Rùa biển',
    treasure: 'Kho báu',
    crab: 'Cua Chúa',
    fuse: 'Ngòi nổ',
    volcano: 'Núi lửa',
    anvil: 'Cái đe',
    fireworks: 'Pháo hoa',
    kegs: 'Thùng thuốc nổ',
    wyrm: 'Rồng Lửa',
    icicles: 'Nhũ băng',
    snowflake: 'Bông tuyết',
    igloo: 'Lều tuyết',
    penguin: 'Chim cánh cụt',
    fortress: 'Pháo đài',
    owl: 'Cú Tuyết',
    conveyor: 'Băng chuyền',
    traffic: 'Giờ cao điểm',
    robot: 'Người máy',
    loom: 'Khung cửi',
    skyline: 'Nhà chọc trời',
    spider: 'Nhện Neon',
    wormhole: 'Lỗ sâu',
    planet: 'Hành tinh',
    comet: 'Sao chổi',
    saucer: 'Đĩa bay',
    galaxy: 'Thiên hà',
    eye: 'Mắt Hư Không',
  },
})

export function worldName(world: number): string {
  return t(at(WORLDS, world - 1))
}

export function levelName(level: number): string {
  return t(at(LEVEL_NAMES, level - 1))
}
