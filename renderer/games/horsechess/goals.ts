import { defineTexts } from '#renderer/i18n/texts.ts'
import { isKeyOf } from '#shared/engine/basics.ts'
import { FEATS } from '#shared/games/horsechess/goals.ts'

const t = defineTexts('horsechess-goals', {
  en: {
    roadblock: 'Roadblock',
    roadblockHow: 'Block a rival, so that a whole roll goes to waste.',
    ambush: 'Ambush',
    ambushHow: 'Capture a horse as you leave the nest.',
    'double-kick': 'Double kick',
    'double-kickHow': 'Capture two horses with one roll.',
    'at-the-door': 'So near, so far',
    'at-the-doorHow': 'Capture a horse that stands on its home arrival.',
    'straight-in': 'Straight in',
    'straight-inHow': 'Arrive exactly with one die, and enter home with the other.',
    'top-step': 'Top step',
    'top-stepHow': 'Enter home straight on step 6, in any preset but Dash.',
    'full-gallop': 'Full gallop',
    'full-gallopHow': 'Have four horses on the track at once.',
    comeback: 'Comeback',
    comebackHow: 'Win after a rival had two more horses in place than you.',
  },
  vi: {
    roadblock: 'Chặn đường',
    roadblockHow: 'Cản đối thủ, khiến họ mất trắng một lần đổ.',
    ambush: 'Phục kích',
    ambushHow: 'Đá một ngựa ngay khi ra quân.',
    'double-kick': 'Cú đá kép',
    'double-kickHow': 'Đá hai ngựa trong một lần đổ.',
    'at-the-door': 'Đá ngay trước cửa',
    'at-the-doorHow': 'Đá một ngựa đang đứng ở cửa nhà của nó.',
    'straight-in': 'Vào thẳng',
    'straight-inHow': 'Một viên đến cửa đúng số, viên kia vào nhà.',
    'top-step': 'Bậc cao nhất',
    'top-stepHow': 'Vào nhà thẳng bậc 6, trừ thể thức Nước rút.',
    'full-gallop': 'Tứ mã tung vó',
    'full-gallopHow': 'Có bốn ngựa trên đường đua cùng lúc.',
    comeback: 'Lội ngược dòng',
    comebackHow: 'Thắng sau khi kém đối thủ hai ngựa đã vào vị trí.',
  },
})

export function featName(id: string): { name: string; how: string } {
  return isKeyOf(FEATS, id) ? { name: t(id), how: t(`${id}How`) } : { name: id, how: '' }
}
